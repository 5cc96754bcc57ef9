<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hanoi">
    <comment>Hanoi Classroom lesson or saved game</comment>
    <comment xml:lang="zh_CN">汉诺塔课堂的课程或存档</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hanoi-classroom"/>
    <glob pattern="*.hanoi"/>
  </mime-type>
</mime-info>
