<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pintuck">
    <comment>Pintuck scene</comment>
    <sub-class-of type="application/zip"/>
    <icon name="pintuck"/>
    <glob pattern="*.pintuck"/>
  </mime-type>
</mime-info>
