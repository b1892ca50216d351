package org.lifebench.boot;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Java knows the system's proxy settings and its own properties, but not the variables that other programs go by. */
final class ProxyVariables {
    private ProxyVariables() {}

    /** The system properties that say the same. */
    static Map<String, String> asProperties(Map<String, String> environment) {
        Map<String, String> properties = new HashMap<>();
        for (String scheme : List.of("http", "https")) {
            variable(environment, scheme + "_proxy")
                    .map(it -> it.replaceFirst("^\\w+://", "")
                            .replaceFirst(".*@", "")
                            .replaceFirst("/.*", ""))
                    .ifPresent(address -> {
                        properties.put(scheme + ".proxyHost", address.replaceFirst(":\\d+$", ""));
                        properties.put(
                                scheme + ".proxyPort",
                                address.matches(".*:\\d+") ? address.replaceFirst(".*:", "") : "80");
                    });
        }
        variable(environment, "no_proxy")
                .ifPresent(hosts -> properties.put(
                        "http.nonProxyHosts",
                        Stream.of(hosts.strip().split("[,\\s]+"))
                                .map(host -> host.replaceFirst("^\\*?\\.", ""))
                                .map(host -> host + "|*." + host)
                                .collect(Collectors.joining("|"))));
        if (properties.isEmpty()) {
            properties.put("java.net.useSystemProxies", "true");
        }
        return properties;
    }

    private static Optional<String> variable(Map<String, String> environment, String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .map(it -> environment.getOrDefault(it, ""))
                .filter(it -> !it.isBlank())
                .findFirst();
    }
}
