# Rule features, BERT and a BiLSTM, fused before one CRF.
encoder: {name: FacebookAI/xlm-roberta-base}
bilstm: {layers: 1}
rules: {}
hidden_words: 0.02
batch_words: 400
min_steps: 300
schedule: {epochs: 4, rate: 0.002, encoder_rate: 0.00007}
