# `fast` as a student of --teacher, on the sub-word vectors of the bundled encoder.
base: fast
bilstm: {piece_encoder: accurate, piece_width: 256}
rules: {hidden: 0.12}
batch_words: 1600
schedule: {epochs: 18, rate: 0.005, patience: 0}
