"""Reading Monarque posts: a player's orders, and the MJ's rulings."""
