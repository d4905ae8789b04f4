package solitairebench.text;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Fingerprints of bytes. */
public final class Digests {
    private Digests() {}

    public static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
