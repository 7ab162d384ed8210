"""The kernels, compiled into one extension. It has a twin of each of their classes."""
