#!/usr/bin/env python
from piggame.project.cli import main

if __name__ == "__main__":
    main()
