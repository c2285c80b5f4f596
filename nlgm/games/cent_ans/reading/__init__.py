"""From French posts to orders and rulings."""
