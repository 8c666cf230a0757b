package dev.dynaloom.it.mapper;

import java.util.Date;
import java.util.Set;

/** What the mapper hands to Jackson. */
public class OldLabel {
  private boolean red;
  private Date at;
  private Set<String> words;
  private String url;

  public boolean isRed() {
    return red;
  }

  public void setRed(boolean red) {
    this.red = red;
  }

  public Date getAt() {
    return at;
  }

  public void setAt(Date at) {
    this.at = at;
  }

  public Set<String> getWords() {
    return words;
  }

  public void setWords(Set<String> words) {
    this.words = words;
  }

  public String getURL() {
    return url;
  }

  public void setURL(String url) {
    this.url = url;
  }
}
