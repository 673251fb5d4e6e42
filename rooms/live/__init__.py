"""Keeps every open page current: the socket, the broadcast and the pulse behind them."""
