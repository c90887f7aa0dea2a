/** The package's public interface. */

export {};
