package dev.dynaloom.it.mapper;

import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBAttribute;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBConvertedBool;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBFlattened;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBIgnore;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBIndexHashKey;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBIndexRangeKey;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBMapperFieldModel.DynamoDBAttributeType;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBNamed;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBNativeBoolean;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBScalarAttribute;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBTypeConvertedEnum;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBTypeConvertedEpochDate;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBTypeConvertedJson;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBTypeConvertedTimestamp;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBTyped;
import com.amazonaws.services.dynamodbv2.model.ScalarAttributeType;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.Table;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Calendar;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;

/** A class of SDK 1's mapper, with one line added. */
@Table(value = "OldOrders", format = Format.MAPPER)
@SuppressWarnings("deprecation")
public class OldOrder extends OldBase {
  /** A team's own annotation. */
  @DynamoDBConvertedBool(DynamoDBConvertedBool.Format.T_F)
  @Retention(RetentionPolicy.RUNTIME)
  public @interface TrueFalse {}

  private String url;
  private boolean open;
  private Integer total;

  @DynamoDBAttribute(attributeName = "Note")
  private transient String note;

  private String secret;
  private Boolean paid;
  private Boolean sent;
  private Boolean gift;
  private Boolean late;
  private Long zip;
  private Set<Long> codes;
  private Set<Boolean> flags;
  private Size size;
  private Set<Size> sizes;
  private Date seen;
  private Date due;
  private Calendar billed;
  private Calendar packed;
  private Currency currency;
  private TimeZone zone;
  private Locale locale;
  private Double weight;
  private byte[] seal;
  private List<OldLine> lines;
  private Map<String, Boolean> checks;
  private Set<OldLine> extras;
  private OldLabel label;
  private OldRange valid;

  @DynamoDBIndexHashKey(globalSecondaryIndexName = "byUrl")
  public String getURL() {
    return url;
  }

  public void setURL(String url) {
    this.url = url;
  }

  @DynamoDBIndexHashKey(globalSecondaryIndexNames = {"byOpen"})
  public boolean isOpen() {
    return open;
  }

  public void setOpen(boolean open) {
    this.open = open;
  }

  @DynamoDBIndexRangeKey(
      attributeName = "sum",
      globalSecondaryIndexName = "byOpen",
      localSecondaryIndexName = "byTotal")
  public Integer getTotal() {
    return total;
  }

  public void setTotal(Integer total) {
    this.total = total;
  }

  public String getNote() {
    return note;
  }

  public void setNote(String note) {
    this.note = note;
  }

  @DynamoDBIgnore
  public String getSecret() {
    return secret;
  }

  public void setSecret(String secret) {
    this.secret = secret;
  }

  @DynamoDBNamed("y")
  @DynamoDBConvertedBool(DynamoDBConvertedBool.Format.Y_N)
  public Boolean getPaid() {
    return paid;
  }

  public void setPaid(Boolean paid) {
    this.paid = paid;
  }

  @TrueFalse
  public Boolean getSent() {
    return sent;
  }

  public void setSent(Boolean sent) {
    this.sent = sent;
  }

  @DynamoDBNativeBoolean
  public Boolean getGift() {
    return gift;
  }

  public void setGift(Boolean gift) {
    this.gift = gift;
  }

  @DynamoDBTyped(DynamoDBAttributeType.S)
  public Boolean getLate() {
    return late;
  }

  public void setLate(Boolean late) {
    this.late = late;
  }

  @DynamoDBScalarAttribute(type = ScalarAttributeType.S)
  public Long getZip() {
    return zip;
  }

  public void setZip(Long zip) {
    this.zip = zip;
  }

  @DynamoDBTyped(DynamoDBAttributeType.SS)
  public Set<Long> getCodes() {
    return codes;
  }

  public void setCodes(Set<Long> codes) {
    this.codes = codes;
  }

  public Set<Boolean> getFlags() {
    return flags;
  }

  public void setFlags(Set<Boolean> flags) {
    this.flags = flags;
  }

  @DynamoDBTypeConvertedEnum
  public Size getSize() {
    return size;
  }

  public void setSize(Size size) {
    this.size = size;
  }

  @DynamoDBTyped(DynamoDBAttributeType.SS)
  public Set<Size> getSizes() {
    return sizes;
  }

  public void setSizes(Set<Size> sizes) {
    this.sizes = sizes;
  }

  @DynamoDBTypeConvertedEpochDate
  public Date getSeen() {
    return seen;
  }

  public void setSeen(Date seen) {
    this.seen = seen;
  }

  @DynamoDBTypeConvertedTimestamp(pattern = "yyyyMMdd HH:mm:ss.SSSZ")
  public Date getDue() {
    return due;
  }

  public void setDue(Date due) {
    this.due = due;
  }

  @DynamoDBTypeConvertedTimestamp
  public Calendar getBilled() {
    return billed;
  }

  public void setBilled(Calendar billed) {
    this.billed = billed;
  }

  public Calendar getPacked() {
    return packed;
  }

  public void setPacked(Calendar packed) {
    this.packed = packed;
  }

  public Currency getCurrency() {
    return currency;
  }

  public void setCurrency(Currency currency) {
    this.currency = currency;
  }

  public TimeZone getZone() {
    return zone;
  }

  public void setZone(TimeZone zone) {
    this.zone = zone;
  }

  public Locale getLocale() {
    return locale;
  }

  public void setLocale(Locale locale) {
    this.locale = locale;
  }

  public Double getWeight() {
    return weight;
  }

  public void setWeight(Double weight) {
    this.weight = weight;
  }

  public byte[] getSeal() {
    return seal;
  }

  public void setSeal(byte[] seal) {
    this.seal = seal;
  }

  public List<OldLine> getLines() {
    return lines;
  }

  public void setLines(List<OldLine> lines) {
    this.lines = lines;
  }

  public Map<String, Boolean> getChecks() {
    return checks;
  }

  public void setChecks(Map<String, Boolean> checks) {
    this.checks = checks;
  }

  @DynamoDBTyped(DynamoDBAttributeType.L)
  public Set<OldLine> getExtras() {
    return extras;
  }

  public void setExtras(Set<OldLine> extras) {
    this.extras = extras;
  }

  @DynamoDBTypeConvertedJson
  public OldLabel getLabel() {
    return label;
  }

  public void setLabel(OldLabel label) {
    this.label = label;
  }

  @DynamoDBFlattened(
      attributes = @DynamoDBAttribute(mappedBy = "start", attributeName = "validFrom"))
  public OldRange getValid() {
    return valid;
  }

  public void setValid(OldRange valid) {
    this.valid = valid;
  }

  /** Stored as text. */
  public enum Size {
    SMALL,
    LARGE
  }
}
