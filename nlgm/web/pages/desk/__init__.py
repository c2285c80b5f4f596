"""The MJ's desk. Its pages only read: each of their forms calls the API."""
