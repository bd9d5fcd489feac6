"""What Be the cashier draws: the receipt, the till, the counter and the number line."""
