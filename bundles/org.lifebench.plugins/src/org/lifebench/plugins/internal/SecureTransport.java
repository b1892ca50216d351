package org.lifebench.plugins.internal;

import java.io.FileNotFoundException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.equinox.internal.p2.repository.AuthenticationFailedException;
import org.eclipse.equinox.internal.p2.repository.Transport;
import org.eclipse.equinox.p2.core.IProvisioningAgent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.lifebench.core.LifeException;

/**
 * Lets p2 fetch only what nobody can change on its way: local files, https, and http on this machine. A site may name
 * further addresses, as children or mirrors, so each one is checked as it is asked for.
 */
@NonNullByDefault({})
@SuppressWarnings("restriction") // p2 has no public way to see the addresses that it fetches.
final class SecureTransport extends Transport {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::1|(0:){7}1)]");

    private final Transport transport;
    private volatile URI refused;

    private SecureTransport(Transport transport) {
        this.transport = transport;
    }

    static SecureTransport installIn(IProvisioningAgent agent) {
        SecureTransport secure = new SecureTransport((Transport) agent.getService(SERVICE_NAME));
        agent.registerService(SERVICE_NAME, secure);
        return secure;
    }

    static void require(URI address) throws LifeException {
        if (!isSecure(address)) {
            throw new LifeException(
                    address
                            + " is not an https address, so the code could be changed on its way here; use https, or download the site and install its folder or zip");
        }
    }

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
    void requireNothingRefused() throws LifeException {
        if (refused != null) {
            require(refused);
        }
    }

    private void check(URI address) throws CoreException {
        if (!isSecure(address)) {
            refused = address;
            throw new CoreException(Status.error(address + " is not an https address"));
        }
    }

    @Override
    public IStatus download(URI address, OutputStream target, IProgressMonitor monitor) {
        try {
            check(address);
        } catch (CoreException insecure) {
            return insecure.getStatus();
        }
        return transport.download(address, target, monitor);
    }

    @Override
    public InputStream stream(URI address, IProgressMonitor monitor)
            throws FileNotFoundException, CoreException, AuthenticationFailedException {
        check(address);
        return transport.stream(address, monitor);
    }

    @Override
    public long getLastModified(URI address, IProgressMonitor monitor)
            throws FileNotFoundException, CoreException, AuthenticationFailedException {
        check(address);
        return transport.getLastModified(address, monitor);
    }
}
