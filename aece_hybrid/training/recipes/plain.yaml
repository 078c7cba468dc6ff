# The baseline: XLM-R base under a CRF, with no rules and nothing else added.
encoder: {name: FacebookAI/xlm-roberta-base, raw_spelling: true, context_width: 0}
head_weight: 0
schedule: {epochs: 3, rate: 0.001, encoder_rate: 0.00005}
