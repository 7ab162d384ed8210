"""The widgets that cards and pages are made of."""
