"""Building labelled corpora: picking reviews, converting labels, checking and rebuilding."""
