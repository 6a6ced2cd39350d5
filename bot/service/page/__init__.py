"""These use cases exist only for the page: guests, sign-ins, rooms and practice."""
