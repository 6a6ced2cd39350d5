"""This package is Morph's web page, a front end on the service. It is imported only when the page is served."""
