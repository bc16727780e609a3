import pytest

BOOK = "point,x,y\nA1,2,10\nA2,2,5\nA3,8,4\nB1,5,8\nB2,7,5\nB3,6,4\nC1,1,2\nC2,4,9\n"


@pytest.fixture
def book(user, tmp_path):
    """Han and Kamber's eight points, from A1, B1 and C1."""
    path = tmp_path / "book.csv"
    path.write_text(BOOK)
    user.open(path)
    user.pick(user.workspace.setup.start, "given-rows")
    user.type_into(user.workspace.setup.rows, "a1, B1，C1")
    user.settle()
    return user
