# With --init: go on training a model, gently, on your own labels.
rules: {}
hidden_words: 0.02
min_steps: 100
schedule: {epochs: 3, rate: 0.001, encoder_rate: 0.00003}
