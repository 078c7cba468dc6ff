"""Review tables and labelled corpora, in and out."""
