"""What Morph draws. Each picture is a plain value, drawn only when it is sent."""
