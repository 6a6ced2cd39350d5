"""Each picture is a plain value, which is drawn only when it is sent."""
