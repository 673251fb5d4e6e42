"""The stored game, the board that every mode shares, and play without a room."""
