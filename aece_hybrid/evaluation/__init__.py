"""Metrics, cross-validation and ablations."""
