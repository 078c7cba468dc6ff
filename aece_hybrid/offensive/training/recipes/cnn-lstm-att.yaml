# (CNN+LSTM)_ATT of Orabe et al. 2020: one-hot characters, six convolutions with three poolings,
# attention, a BiLSTM, two dense layers, one unit.
base: bi-gru-att
architecture: cnn-lstm-att
hidden_words: 0
batch_size: 512
schedule:
  epochs: 30
  patience: 30
