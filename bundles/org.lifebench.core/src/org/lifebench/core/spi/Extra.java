package org.lifebench.core.spi;

import java.util.List;
import java.util.Optional;

/**
 * A plug-in that comes with the product, but that users install themselves.
 *
 * @param rules a regular expression for the rules that it may read
 * @param signature one for how the files that it reads begin
 * @param ruleFiles the extensions of the rule files that it reads
 */
public record Extra(
        String id,
        String name,
        String description,
        String bundle,
        Optional<String> rules,
        Optional<String> signature,
        List<String> ruleFiles) {}
