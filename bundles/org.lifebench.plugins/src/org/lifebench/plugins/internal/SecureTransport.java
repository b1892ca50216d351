package org.lifebench.plugins.internal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.equinox.internal.p2.repository.Transport;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.lifebench.core.LifeException;

/**
 * Fetches for p2, and only what nobody can change on its way: local files, https, and http on this machine. A site may name further
 * addresses, as children, mirrors or redirects, so each one is checked as it is asked for. Any other http address is tried with
 * https, since that is where its server would redirect to, and a redirect that comes over http could be forged.
 */
@NonNullByDefault({})
@SuppressWarnings("restriction") // p2 has no public way to see the addresses that it fetches.
final class SecureTransport extends Transport {
    static final String NAME = SERVICE_NAME;

    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::1|(0:){7}1)]");
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final int MOST_REDIRECTS = 10;
    private static final int TIMEOUT_MILLIS = 20_000;

    /** By host, since p2 asks for a dozen files before it gives a site up. */
    private final Map<String, IOException> unreachable = new ConcurrentHashMap<>();

    private static boolean isSecure(URI address) {
        String host = address.getHost();
        return switch (String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT)) {
            case "https" -> true;
            case "http" -> host != null && LOOPBACK.matcher(host).matches();
            // Java fetches a file address that has a host by FTP.
            case "file" ->
                address.getAuthority() == null || address.getAuthority().equalsIgnoreCase("localhost");
            case "jar" -> isSecure(URI.create(address.getRawSchemeSpecificPart()));
            default -> false;
        };
    }

    /** p2 passes over a part of a site that it cannot fetch. This names the reason instead. */
    void requireAllReached() throws LifeException {
        for (IOException failure : unreachable.values()) {
            throw new LifeException(failure.getMessage(), failure);
        }
    }

    private URLConnection open(URI asked) throws IOException {
        String host = asked.getScheme() + "://" + asked.getAuthority();
        if (unreachable.containsKey(host)) {
            throw unreachable.get(host);
        }
        try {
            URI address = asked;
            for (int redirects = 0; redirects < MOST_REDIRECTS; redirects++) {
                URLConnection connection = connect(address);
                if (!(connection instanceof HttpURLConnection http) || !REDIRECTS.contains(http.getResponseCode())) {
                    return connection;
                }
                address = address.resolve(String.valueOf(http.getHeaderField("Location")));
                http.disconnect();
                if (!String.valueOf(address.getScheme()).matches("(?i)https?")) {
                    throw new IOException(asked + " redirects to " + address + ", which is not on the web");
                }
            }
            throw new IOException(asked + " redirects without end");
        } catch (FileNotFoundException | NoSuchFileException missing) {
            throw new FileNotFoundException(asked.toString());
        } catch (IOException failure) {
            unreachable.put(host, failure);
            throw failure;
        }
    }

    private static URLConnection connect(URI address) throws IOException {
        URI secure = isSecure(address) ? address : URI.create(address.toString().replaceFirst("(?i)^http:", "https:"));
        String insecure = address
                + " is not an https address, so the code could be changed on its way here; use https, or download the site and install its folder or zip";
        if (!isSecure(secure)) {
            throw new IOException(insecure);
        }
        try {
            URLConnection connection = secure.toURL().openConnection();
            connection.setUseCaches(false);
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            if (connection instanceof HttpURLConnection http) {
                http.setInstanceFollowRedirects(false);

                http.getResponseCode();
            }
            connection.connect();
            return connection;
        } catch (FileNotFoundException | NoSuchFileException missing) {
            throw missing;
        } catch (IOException failure) {
            throw new IOException(
                    secure.equals(address) ? address + " cannot be reached: " + failure.getMessage() : insecure,
                    failure);
        }
    }

    private static IStatus statusOf(URI address, IOException failure) {
        return new Status(
                IStatus.ERROR,
                SecureTransport.class,
                failure instanceof FileNotFoundException
                        ? ProvisionException.ARTIFACT_NOT_FOUND
                        : ProvisionException.REPOSITORY_FAILED_READ,
                address + " was not fetched: " + failure.getMessage(),
                failure);
    }

    @Override
    public IStatus download(URI address, OutputStream target, IProgressMonitor monitor) {
        try (InputStream in = open(address).getInputStream()) {
            byte[] part = new byte[1 << 16];
            for (int count = in.read(part); count >= 0; count = in.read(part)) {
                if (monitor != null && monitor.isCanceled()) {
                    throw new OperationCanceledException();
                }
                target.write(part, 0, count);
            }
            return Status.OK_STATUS;
        } catch (IOException failure) {
            return statusOf(address, failure);
        }
    }

    @Override
    public InputStream stream(URI address, IProgressMonitor monitor) throws FileNotFoundException, CoreException {
        try {
            return open(address).getInputStream();
        } catch (FileNotFoundException missing) {
            throw missing;
        } catch (IOException failure) {
            throw new CoreException(statusOf(address, failure));
        }
    }

    /** Nothing is kept from one installation to the next, so p2 needs only to know that the file is there. */
    @Override
    public long getLastModified(URI address, IProgressMonitor monitor) throws FileNotFoundException, CoreException {
        try (InputStream _ = stream(address, monitor)) {
            return 1;
        } catch (FileNotFoundException missing) {
            throw missing;
        } catch (IOException failure) {
            throw new CoreException(statusOf(address, failure));
        }
    }
}
