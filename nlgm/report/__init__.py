"""What is published: documents and map pictures. Knows no game."""
