"""This package shows a worksheet: `layout` words it, `printing` sets it on paper and `class_page` on a screen."""
