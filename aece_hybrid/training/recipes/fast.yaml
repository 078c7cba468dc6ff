# A BiLSTM-CRF on character n-grams, frozen sub-word vectors and rule features.
bilstm: {n_grams: 65536, piece_width: 160}
rules: {}
hidden_words: 0.03
batch_words: 800
min_steps: 600
schedule: {epochs: 8, rate: 0.004, patience: 4}
