"""What any view needs: the browser's identity, limits, refusals, names and addresses."""
