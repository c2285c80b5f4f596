"""The French pages, drawn on the server from what the referee gives."""
