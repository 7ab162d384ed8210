"""The widget that shows the field: its geometry, painting, input and animations."""
