"""How a database that cannot do its work shows itself."""

from django.db import InterfaceError, OperationalError

# Down, frozen, restarted, locked or full. A write that ends in one of these may yet be committed.
FAILURES = (OperationalError, InterfaceError)
