package org.lifebench.scripting;

/** The program round a script. All its parts are called on the script's thread. */
public record ScriptHost(Windows windows, Prompts prompts, Input input, Output output, ScriptSettings settings) {}
