# `fusion` on XLM-R large, which needs far fewer labels than the base model.
base: fusion
encoder: {name: FacebookAI/xlm-roberta-large}
min_steps: 240
schedule: {rate: 0.001, encoder_rate: 0.00003}
