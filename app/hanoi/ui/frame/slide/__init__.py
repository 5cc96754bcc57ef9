"""A page as the class sees it: on the stage, in the editor's preview and in a PDF of slides."""
