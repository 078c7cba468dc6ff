# CNN_ATT of Orabe et al. 2020: word vectors, convolutions, attention, max pooling, one unit.
base: bi-gru-att
architecture: cnn-att
