"""The resolution of a step: position, orders and dice in; events and the next position out."""
