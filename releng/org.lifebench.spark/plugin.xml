<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.lifebench.cli.commands">
    <command id="search" class="org.lifebench.spark.SparkSearchCommand" name="Run seeded soups on Spark, and count the objects that they leave."/>
  </extension>
</plugin>
