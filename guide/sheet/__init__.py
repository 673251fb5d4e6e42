"""The score sheet on screen, on which a person puts their game right before it is reviewed."""
