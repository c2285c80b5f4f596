"""The use cases. The only layer that the web application and the command line call."""
