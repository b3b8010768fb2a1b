<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-igroteka-replay">
    <comment>Igroteka replay</comment>
    <comment xml:lang="ru">Повтор партии Игротеки</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.igroteka.Igroteka"/>
    <glob pattern="*.igroteka"/>
  </mime-type>
  <mime-type type="application/x-igroteka-puzzle">
    <comment>Igroteka puzzle</comment>
    <comment xml:lang="ru">Головоломка Игротеки</comment>
    <icon name="org.igroteka.Igroteka"/>
    <glob pattern="*.igroteka-puzzle"/>
  </mime-type>
  <mime-type type="text/x-sokoban-levels">
    <comment>Sokoban levels</comment>
    <comment xml:lang="ru">Уровни Сокобана</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-levels+xml">
    <comment>Sokoban levels</comment>
    <comment xml:lang="ru">Уровни Сокобана</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
