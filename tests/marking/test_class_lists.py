"""Class lists as schools save them and as teachers paste them."""

import random

import openpyxl
import pytest

from hanoi.core.phrase import Problem
from hanoi.files.class_lists import class_in_text, read_class_list

TWO = [("Ann Lee", "2027001"), ("张三", "2027002")]


def people(text):
    return [person[:2] for person in class_in_text(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Student number\nAnn Lee,2027001\n张三,2027002",
        "Students\n\nNo.;Student ID;Full name;Form\n1;2027001;Ann Lee;7B\n;;;\n2;2027002;张三;7B\nTotal: 2;;;",
        "七年级二班名单\n序号\t学号\t姓 名\t性别\n1\t2027001\tAnn Lee\t女\n2\t2027002\t张　三\t男\n\t\t合计 2 人",
        "学号，姓名\n２０２７００１，Ann Lee\n2027002，张三",
        "First name,Last name,ID number,Email address\nAnn,Lee,2027001,al@x.example\n三,张,2027002,zs@x.example",
        "Surname|Name|Student no\nLee|Ann|2027001\n张|三|2027002",
        'sep=;\n"Name";"Student ID"\n"Ann Lee";="2027001"\n"张三";\'2027002',
        'Student,ID,SIS User ID\n    Points Possible,,\nAnn Lee,11,2027001\n张三,12,2027002\n"Student, Test",13,',
        "2027001,Ann Lee\n2027002,张三",
        "7B\n1,Ann Lee,2027001\n2,张三,2027002",
        "2.027.001;Ann Lee\n2.027002E+06;张三",
        "Student ID,Nombre\n2027001,Ann Lee\n2027002,张三",
        "2027001 Ann Lee\n2027002张三",
        "1. Ann Lee (2027001)\n2. 张三（2027002）",
        "学号,姓名,学号,姓名\n2027001,Ann Lee,2027002,张三",
        "Name,Student number\nAnn Lee,2027001.0\nName,Student number\n张三,2027002\n张三,2027002",
    ],
)
def test_any_layout_gives_the_same_class(text):
    assert people(text) == TWO


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Lee\n\nBo Chen\r\n", ["Ann Lee", "Bo Chen"]),
        ("Name\nAnn\nBo", ["Ann", "Bo"]),
        ("n/a,Ann Lee\n2,Bo Chen\n3,Cy Okafor", ["Ann Lee", "Bo Chen", "Cy Okafor"]),
        ("Ann Lee, Bo Chen, Cy Okafor", ["Ann Lee", "Bo Chen", "Cy Okafor"]),
        ("张三、李四、王芳", ["张三", "李四", "王芳"]),
        ("张三 李四 王芳", ["张三", "李四", "王芳"]),
        ("Lee, Ann\nChen, Bo", ["Lee, Ann", "Chen, Bo"]),
        ("Lee, Ann Marie\nvan der Berg, Bo\nChen, Cy", ["Lee, Ann Marie", "van der Berg, Bo", "Chen, Cy"]),
        ("Ann Lee <ann@x.example>; Bo Chen <bo@x.example>", ["Ann Lee", "Bo Chen"]),
        (
            "Ann Lee\t7B\tF\nBo Chen\t7B\tM\nCy Okafor\t7B\tM\nDi Novak\t7B\tF",
            ["Ann Lee", "Bo Chen", "Cy Okafor", "Di Novak"],
        ),
        ("Name,Group\nAnn Lee,1\nAnn Lee,2", ["Ann Lee"]),
    ],
)
def test_names_alone(text, names):
    assert [name for name, _ in people(text)] == names


def test_a_register_of_short_numbers_keeps_them():
    assert people("No,Name\n01,Ann\n02,Ann") == [("Ann", "01"), ("Ann", "02")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_any_encoding(tmp_path, encoding):
    (tmp_path / "a.csv").write_bytes("学号,姓名\r\n2027001,Ann Lee\r\n2027002,张三\r\n".encode(encoding))
    assert [person[:2] for person in read_class_list(tmp_path / "a.csv")] == TWO


def workbook(path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("7B")
    for row in (["Register of 7B"], [], [None, "学号", "姓名"], [None, 2027001, "Ann Lee"], [None, "2027002", "张三"]):
        sheet.append(row)
    book.save(path)
    return path


def test_an_excel_file_with_an_empty_first_sheet(tmp_path):
    assert [person[:2] for person in read_class_list(workbook(tmp_path / "a.xlsx"))] == TWO


def test_a_damaged_excel_file_is_read_or_refused(tmp_path):
    whole, chance, refused = workbook(path := tmp_path / "a.xlsx").read_bytes(), random.Random(0), 0
    for _ in range(60):
        at = chance.randrange(4, len(whole))
        path.write_bytes(whole[:at] + chance.randbytes(20) + chance.choice([b"", whole[at + 20 :]]))
        try:
            assert [person[:2] for person in read_class_list(path)] == TWO
        except Problem:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,2\n3,4", "No names"),
        ("Name,Student ID\nAnn,2.02701E+11", "rounded the number of Ann"),
        ('Name,ID\n"Ann,1\nBo,2\nCy,3', "never closed"),
        ("".join(f"{number},Ann {chr(0x4E00 + number)}\n" for number in range(6000)), "at most 5,000"),
    ],
    ids=range(4),
)
def test_what_can_not_be_used_is_refused_with_its_cause(text, cause):
    with pytest.raises(Problem) as refusal:
        class_in_text(text)
    assert cause in str(refusal.value)
