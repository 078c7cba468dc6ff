# With --init: remove a third of the encoder's feed-forward units, and train once more to recover.
base: fine-tune
inner_width: 2048
batch_words: 1400
schedule: {epochs: 1, rate: 0.0004, encoder_rate: 0.00004}
