# `fusion` on the encoder's first eight layers, which is what the size and speed budgets allow.
base: fusion
encoder: {layers: 8}
schedule: {encoder_rate: 0.0001}
batch_words: 560
