package org.lifebench.product.tests;

import java.nio.charset.StandardCharsets;

/** How a process ended. */
record Result(int status, String out, String err) {
    static Result of(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }
}
