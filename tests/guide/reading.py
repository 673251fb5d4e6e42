def words(element):
    """An element's text as a reader meets it, with the template's line breaks gone."""
    return " ".join(element.get_text().split())


def rows(table):
    return [[words(cell) for cell in row.select("th, td")] for row in table.select("tbody tr")]
