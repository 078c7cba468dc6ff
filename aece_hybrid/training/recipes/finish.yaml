# With --init, after `narrow`: one slow epoch with little noise.
base: fine-tune
rules: {absent: 0.15}
batch_words: 1400
schedule: {epochs: 1, rate: 0.0003, encoder_rate: 0.00003}
