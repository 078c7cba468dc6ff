"""The report, the rule editor and the notebook view."""
